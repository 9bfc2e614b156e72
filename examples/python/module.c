#include <Python.h>
#include <cuda_runtime_api.h>

/* In kernel.cu. */
cudaError_t square_on_gpu(int number, int *result);

static PyObject *runtime_version(PyObject *module, PyObject *no_argument)
{
    int version = 0;

    (void)module, (void)no_argument;
    cudaRuntimeGetVersion(&version);
    return PyLong_FromLong(version);
}

static PyObject *square(PyObject *module, PyObject *arguments)
{
    int number;
    int result;

    (void)module;
    if (!PyArg_ParseTuple(arguments, "i", &number))
        return NULL;
    cudaError_t status = square_on_gpu(number, &result);
    if (status != cudaSuccess)
        return PyErr_Format(PyExc_RuntimeError, "%s", cudaGetErrorString(status));
    return PyLong_FromLong(result);
}

static PyMethodDef methods[] = {
    {"runtime_version", runtime_version, METH_NOARGS, "The version of the CUDA runtime."},
    {"square", square, METH_VARARGS, "The square of a number, from the GPU."},
    {0},
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "demo",
                                        .m_methods = methods};

PyMODINIT_FUNC PyInit_demo(void)
{
    return PyModule_Create(&definition);
}
