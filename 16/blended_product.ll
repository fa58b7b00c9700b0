declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x double> @llvm.masked.load.v8f64.p0(ptr, i32, <8 x i1>, <8 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v94 = alloca i1
  %v107 = alloca i64
  store i64 0, ptr %v107
  %v130 = alloca [10 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 80
  %v5 = load double, ptr %v4
  %v6 = getelementptr i8, ptr %v3, i64 96
  %v7 = load i64, ptr %v6
  %v8 = inttoptr i64 %v7 to ptr
  %v9 = getelementptr i8, ptr %v3, i64 88
  %v10 = load i64, ptr %v9
  %v11 = add i64 %a0, 88
  %v12 = inttoptr i64 %v11 to ptr
  %v13 = getelementptr i8, ptr %v12, i64 16
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v12, i64 24
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = inttoptr i64 %v16 to ptr
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v19, i64 8
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v3, i64 120
  %v26 = load double, ptr %v25
  %v27 = getelementptr i8, ptr %v3, i64 136
  %v28 = load i64, ptr %v27
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v3, i64 128
  %v31 = load i64, ptr %v30
  %v32 = add i64 %a0, 128
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v33, i64 16
  %v35 = load i64, ptr %v34
  %v36 = getelementptr i8, ptr %v33, i64 24
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v37 to ptr
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v40, i64 8
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v3, i64 168
  %v47 = load i64, ptr %v46
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v3, i64 160
  %v50 = load i64, ptr %v49
  %v51 = add i64 %a0, 160
  %v52 = inttoptr i64 %v51 to ptr
  %v53 = getelementptr i8, ptr %v52, i64 16
  %v54 = load i64, ptr %v53
  %v55 = getelementptr i8, ptr %v52, i64 24
  %v56 = load i64, ptr %v55
  %v57 = inttoptr i64 %v54 to ptr
  %v58 = load i64, ptr %v57
  %v59 = inttoptr i64 %v56 to ptr
  %v60 = load i64, ptr %v59
  %v61 = icmp eq i64 %v18, 150
  %v62 = and i1 true, %v61
  %v63 = icmp eq i64 %v20, 1200
  %v64 = icmp slt i64 150, 2
  %v65 = or i1 %v63, %v64
  %v66 = icmp eq i64 22500, 0
  %v67 = or i1 %v65, %v66
  %v68 = and i1 %v62, %v67
  %v69 = icmp eq i64 %v22, 150
  %v70 = and i1 %v68, %v69
  %v71 = icmp eq i64 %v24, 8
  %v72 = or i1 %v71, %v64
  %v73 = or i1 %v72, %v66
  %v74 = and i1 %v70, %v73
  %v75 = icmp eq i64 %v39, 150
  %v76 = and i1 %v74, %v75
  %v77 = icmp eq i64 %v41, 1200
  %v78 = or i1 %v77, %v64
  %v79 = or i1 %v78, %v66
  %v80 = and i1 %v76, %v79
  %v81 = icmp eq i64 %v43, 150
  %v82 = and i1 %v80, %v81
  %v83 = icmp eq i64 %v45, 8
  %v84 = or i1 %v83, %v64
  %v85 = or i1 %v84, %v66
  %v86 = and i1 %v82, %v85
  %v87 = icmp eq i64 %v58, 150
  %v88 = and i1 %v86, %v87
  %v89 = icmp eq i64 %v60, 8
  %v90 = or i1 %v89, %v64
  %v91 = icmp eq i64 150, 0
  %v92 = or i1 %v90, %v91
  %v93 = and i1 %v88, %v92
  store i1 %v93, ptr %v94
  %v95 = load i1, ptr %v94
  %v96 = xor i1 %v95, -1
  br i1 %v96, label %b97, label %b98, !prof !0
b97:
  ret i64 -1
b99:
  br label %b98
b98:
  %v100 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 150)
  %v101 = extractvalue {i64, i1} %v100, 0
  %v102 = extractvalue {i64, i1} %v100, 1
  %v103 = xor i1 %v102, -1
  %v104 = icmp sge i64 150, 0
  %v105 = and i1 %v103, %v104
  %v106 = and i1 true, %v105
  %v108 = select i1 %v106, i64 %v101, i64 -1
  %v109 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v107, i64 %v108, ptr null)
  %v110 = icmp eq i64 %v109, 0
  br i1 %v110, label %b111, label %b112, !prof !0
b111:
  %v113 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v113, label %b114, label %b115
b114:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b115
b115:
  store i64 -3, ptr %v0
  br label %b2
b116:
  br label %b112
b112:
  %v117 = inttoptr i64 %v109 to ptr
  %v118 = getelementptr i8, ptr %v117, i64 64
  %v119 = load i64, ptr %v1
  %v120 = sub i64 %v119, 33450
  store i64 %v120, ptr %v1
  %v121 = load i64, ptr %v1
  %v122 = icmp slt i64 %v121, 0
  br i1 %v122, label %b123, label %b124, !prof !0
b123:
  store i64 524288, ptr %v1
  %v125 = call i64 @thalweg_poll(i64 %a0)
  %v126 = icmp slt i64 %v125, 0
  br i1 %v126, label %b127, label %b128
b127:
  store i64 %v125, ptr %v0
  br label %b2
b129:
  br label %b128
b128:
  br label %b124
b124:
  store double %v5, ptr %v130
  %v131 = getelementptr i8, ptr %v130, i64 8
  store ptr %v8, ptr %v131
  %v132 = getelementptr i8, ptr %v130, i64 16
  store i64 %v10, ptr %v132
  %v133 = getelementptr i8, ptr %v130, i64 24
  store double %v26, ptr %v133
  %v134 = getelementptr i8, ptr %v130, i64 32
  store ptr %v29, ptr %v134
  %v135 = getelementptr i8, ptr %v130, i64 40
  store i64 %v31, ptr %v135
  %v136 = getelementptr i8, ptr %v130, i64 48
  store ptr %v48, ptr %v136
  %v137 = getelementptr i8, ptr %v130, i64 56
  store i64 %v50, ptr %v137
  %v138 = getelementptr i8, ptr %v130, i64 64
  store ptr %v118, ptr %v138
  %v139 = getelementptr i8, ptr %v130, i64 72
  store i64 %v109, ptr %v139
  %v140 = ptrtoint ptr %v130 to i64
  %v141 = icmp sgt i64 150, 0
  br i1 %v141, label %b142, label %b143
b142:
  %v144 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line21 to i64), i64 %v140, i64 %a0, i64 150, i64 33450, i64 1)
  %v145 = icmp ne i64 %v144, 0
  br i1 %v145, label %b146, label %b147, !prof !0
b146:
  store i64 %v144, ptr %v0
  br label %b2
b148:
  br label %b147
b147:
  br label %b143
b143:
  call void @thalweg_retain(i64 %v109)
  %v149 = getelementptr i8, ptr %v3, i64 192
  store i64 %v109, ptr %v149
  %v150 = getelementptr i8, ptr %v3, i64 200
  store ptr %v118, ptr %v150
  %v151 = getelementptr i8, ptr %v3, i64 208
  store i64 150, ptr %v151
  %v152 = getelementptr i8, ptr %v3, i64 216
  store i64 8, ptr %v152
  store i64 0, ptr %v0
  br label %b2
b153:
  br label %b2
b2:
  %v154 = load i64, ptr %v107
  %v155 = icmp ne i64 %v154, 0
  br i1 %v155, label %b156, label %b157
b156:
  call void @thalweg_release(i64 %v154)
  br label %b157
b157:
  %v158 = load i64, ptr %v0
  ret i64 %v158
b159:
  unreachable
}
define internal i64 @task1_line21(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v32 = alloca <8 x double>
  %v33 = alloca <8 x double>
  %v34 = alloca <8 x double>
  %v35 = alloca <8 x double>
  %v36 = alloca <8 x double>
  %v37 = alloca <8 x double>
  %v38 = alloca <8 x double>
  %v39 = alloca <8 x double>
  %v40 = alloca i64
  %v99 = alloca <8 x double>
  %v100 = alloca <8 x double>
  %v101 = alloca <8 x double>
  %v102 = alloca <8 x double>
  %v103 = alloca <8 x double>
  %v104 = alloca <8 x double>
  %v105 = alloca <8 x double>
  %v106 = alloca <8 x double>
  %v107 = alloca i64
  %v143 = alloca <8 x double>
  %v144 = alloca <8 x double>
  %v145 = alloca <8 x double>
  %v146 = alloca <8 x double>
  %v147 = alloca <8 x double>
  %v148 = alloca <8 x double>
  %v149 = alloca <8 x double>
  %v150 = alloca <8 x double>
  %v151 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load double, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load ptr, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load i64, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load double, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load ptr, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load i64, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v64 = insertelement <1 x double> poison, double %v4, i32 0
  %v65 = shufflevector <1 x double> %v64, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v79 = insertelement <1 x double> poison, double %v10, i32 0
  %v80 = shufflevector <1 x double> %v79, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v128 = shufflevector <1 x double> %v64, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v131 = shufflevector <1 x double> %v79, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v165 = trunc <8 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7> to <8 x i32>
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  store <8 x double> splat (double 0x0000000000000000), ptr %v32
  store <8 x double> splat (double 0x0000000000000000), ptr %v33
  store <8 x double> splat (double 0x0000000000000000), ptr %v34
  store <8 x double> splat (double 0x0000000000000000), ptr %v35
  store <8 x double> splat (double 0x0000000000000000), ptr %v36
  store <8 x double> splat (double 0x0000000000000000), ptr %v37
  store <8 x double> splat (double 0x0000000000000000), ptr %v38
  store <8 x double> splat (double 0x0000000000000000), ptr %v39
  store i64 0, ptr %v40
  %v54 = mul i64 %v28, 1200
  %v56 = getelementptr i8, ptr %v6, i64 %v54
  %v61 = getelementptr i8, ptr %v12, i64 %v54
  br label %b41
b41:
  %v43 = load i64, ptr %v40
  %v44 = icmp sge i64 %v43, 128
  br i1 %v44, label %b42, label %b45
b45:
  %v46 = load <8 x double>, ptr %v32
  %v47 = load <8 x double>, ptr %v33
  %v48 = load <8 x double>, ptr %v34
  %v49 = load <8 x double>, ptr %v35
  %v50 = load <8 x double>, ptr %v36
  %v51 = load <8 x double>, ptr %v37
  %v52 = load <8 x double>, ptr %v38
  %v53 = load <8 x double>, ptr %v39
  %v55 = mul i64 %v43, 8
  %v57 = getelementptr i8, ptr %v56, i64 %v55
  %v58 = load <32 x double>, ptr %v57, align 1
  %v59 = getelementptr i8, ptr %v16, i64 %v55
  %v60 = load <32 x double>, ptr %v59, align 1
  %v62 = getelementptr i8, ptr %v61, i64 %v55
  %v63 = load <32 x double>, ptr %v62, align 1
  %v66 = fmul <32 x double> %v65, %v58
  %v67 = shufflevector <32 x double> %v66, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v68 = shufflevector <32 x double> %v60, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v69 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v67, <8 x double> %v68, <8 x double> %v46)
  store <8 x double> %v69, ptr %v32
  %v70 = shufflevector <32 x double> %v66, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v71 = shufflevector <32 x double> %v60, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v72 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v70, <8 x double> %v71, <8 x double> %v47)
  store <8 x double> %v72, ptr %v33
  %v73 = shufflevector <32 x double> %v66, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v74 = shufflevector <32 x double> %v60, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v75 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v73, <8 x double> %v74, <8 x double> %v48)
  store <8 x double> %v75, ptr %v34
  %v76 = shufflevector <32 x double> %v66, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v77 = shufflevector <32 x double> %v60, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v78 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v76, <8 x double> %v77, <8 x double> %v49)
  store <8 x double> %v78, ptr %v35
  %v81 = fmul <32 x double> %v80, %v63
  %v82 = shufflevector <32 x double> %v81, <32 x double> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v83 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v82, <8 x double> %v68, <8 x double> %v50)
  store <8 x double> %v83, ptr %v36
  %v84 = shufflevector <32 x double> %v81, <32 x double> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v85 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v84, <8 x double> %v71, <8 x double> %v51)
  store <8 x double> %v85, ptr %v37
  %v86 = shufflevector <32 x double> %v81, <32 x double> poison, <8 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v87 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v86, <8 x double> %v74, <8 x double> %v52)
  store <8 x double> %v87, ptr %v38
  %v88 = shufflevector <32 x double> %v81, <32 x double> poison, <8 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v89 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v88, <8 x double> %v77, <8 x double> %v53)
  store <8 x double> %v89, ptr %v39
  %v90 = add nsw i64 %v43, 32
  store i64 %v90, ptr %v40
  br label %b41
b42:
  %v91 = load <8 x double>, ptr %v32
  %v92 = load <8 x double>, ptr %v33
  %v93 = load <8 x double>, ptr %v34
  %v94 = load <8 x double>, ptr %v35
  %v95 = load <8 x double>, ptr %v36
  %v96 = load <8 x double>, ptr %v37
  %v97 = load <8 x double>, ptr %v38
  %v98 = load <8 x double>, ptr %v39
  store <8 x double> %v91, ptr %v99
  store <8 x double> %v92, ptr %v100
  store <8 x double> %v93, ptr %v101
  store <8 x double> %v94, ptr %v102
  store <8 x double> %v95, ptr %v103
  store <8 x double> %v96, ptr %v104
  store <8 x double> %v97, ptr %v105
  store <8 x double> %v98, ptr %v106
  store i64 128, ptr %v107
  br label %b108
b108:
  %v110 = load i64, ptr %v107
  %v111 = icmp sge i64 %v110, 144
  br i1 %v111, label %b109, label %b112
b112:
  %v113 = load <8 x double>, ptr %v99
  %v114 = load <8 x double>, ptr %v100
  %v115 = load <8 x double>, ptr %v101
  %v116 = load <8 x double>, ptr %v102
  %v117 = load <8 x double>, ptr %v103
  %v118 = load <8 x double>, ptr %v104
  %v119 = load <8 x double>, ptr %v105
  %v120 = load <8 x double>, ptr %v106
  %v121 = mul i64 %v110, 8
  %v122 = getelementptr i8, ptr %v56, i64 %v121
  %v123 = load <8 x double>, ptr %v122, align 1
  %v124 = getelementptr i8, ptr %v16, i64 %v121
  %v125 = load <8 x double>, ptr %v124, align 1
  %v126 = getelementptr i8, ptr %v61, i64 %v121
  %v127 = load <8 x double>, ptr %v126, align 1
  store <8 x double> %v114, ptr %v99
  store <8 x double> %v115, ptr %v100
  store <8 x double> %v116, ptr %v101
  %v129 = fmul <8 x double> %v128, %v123
  %v130 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v129, <8 x double> %v125, <8 x double> %v113)
  store <8 x double> %v130, ptr %v102
  store <8 x double> %v118, ptr %v103
  store <8 x double> %v119, ptr %v104
  store <8 x double> %v120, ptr %v105
  %v132 = fmul <8 x double> %v131, %v127
  %v133 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v132, <8 x double> %v125, <8 x double> %v117)
  store <8 x double> %v133, ptr %v106
  %v134 = add nsw i64 %v110, 8
  store i64 %v134, ptr %v107
  br label %b108
b109:
  %v135 = load <8 x double>, ptr %v99
  %v136 = load <8 x double>, ptr %v100
  %v137 = load <8 x double>, ptr %v101
  %v138 = load <8 x double>, ptr %v102
  %v139 = load <8 x double>, ptr %v103
  %v140 = load <8 x double>, ptr %v104
  %v141 = load <8 x double>, ptr %v105
  %v142 = load <8 x double>, ptr %v106
  store <8 x double> %v135, ptr %v143
  store <8 x double> %v136, ptr %v144
  store <8 x double> %v137, ptr %v145
  store <8 x double> %v138, ptr %v146
  store <8 x double> %v139, ptr %v147
  store <8 x double> %v140, ptr %v148
  store <8 x double> %v141, ptr %v149
  store <8 x double> %v142, ptr %v150
  store i64 144, ptr %v151
  br label %b152
b152:
  %v154 = load i64, ptr %v151
  %v155 = icmp sge i64 %v154, 150
  br i1 %v155, label %b153, label %b156
b156:
  %v157 = load <8 x double>, ptr %v143
  %v158 = load <8 x double>, ptr %v144
  %v159 = load <8 x double>, ptr %v145
  %v160 = load <8 x double>, ptr %v146
  %v161 = load <8 x double>, ptr %v147
  %v162 = load <8 x double>, ptr %v148
  %v163 = load <8 x double>, ptr %v149
  %v164 = load <8 x double>, ptr %v150
  %v166 = mul i64 %v154, -1
  %v167 = add i64 %v166, 150
  %v168 = call i64 @llvm.smin.i64(i64 8, i64 %v167)
  %v169 = trunc i64 %v168 to i32
  %v170 = insertelement <1 x i32> poison, i32 %v169, i32 0
  %v171 = shufflevector <1 x i32> %v170, <1 x i32> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v172 = icmp slt <8 x i32> %v165, %v171
  %v173 = mul i64 %v154, 8
  %v174 = getelementptr i8, ptr %v56, i64 %v173
  %v175 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v174, i32 1, <8 x i1> %v172, <8 x double> zeroinitializer)
  %v176 = getelementptr i8, ptr %v16, i64 %v173
  %v177 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v176, i32 1, <8 x i1> %v172, <8 x double> zeroinitializer)
  %v178 = getelementptr i8, ptr %v61, i64 %v173
  %v179 = call <8 x double> @llvm.masked.load.v8f64.p0(ptr %v178, i32 1, <8 x i1> %v172, <8 x double> zeroinitializer)
  store <8 x double> %v158, ptr %v143
  store <8 x double> %v159, ptr %v144
  store <8 x double> %v160, ptr %v145
  %v180 = fmul <8 x double> %v128, %v175
  %v181 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v180, <8 x double> %v177, <8 x double> %v157)
  %v182 = select <8 x i1> %v172, <8 x double> %v181, <8 x double> %v157
  store <8 x double> %v182, ptr %v146
  store <8 x double> %v162, ptr %v147
  store <8 x double> %v163, ptr %v148
  store <8 x double> %v164, ptr %v149
  %v183 = fmul <8 x double> %v131, %v179
  %v184 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v183, <8 x double> %v177, <8 x double> %v161)
  %v185 = select <8 x i1> %v172, <8 x double> %v184, <8 x double> %v161
  store <8 x double> %v185, ptr %v150
  %v186 = add nsw i64 %v154, 8
  store i64 %v186, ptr %v151
  br label %b152
b153:
  %v187 = load <8 x double>, ptr %v143
  %v188 = load <8 x double>, ptr %v144
  %v189 = load <8 x double>, ptr %v145
  %v190 = load <8 x double>, ptr %v146
  %v191 = load <8 x double>, ptr %v147
  %v192 = load <8 x double>, ptr %v148
  %v193 = load <8 x double>, ptr %v149
  %v194 = load <8 x double>, ptr %v150
  %v195 = fadd <8 x double> %v187, %v189
  %v196 = fadd <8 x double> %v188, %v190
  %v197 = fadd <8 x double> %v195, %v196
  %v198 = shufflevector <8 x double> %v197, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v199 = fadd <8 x double> %v197, %v198
  %v200 = shufflevector <8 x double> %v199, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v201 = fadd <8 x double> %v199, %v200
  %v202 = shufflevector <8 x double> %v201, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v203 = fadd <8 x double> %v201, %v202
  %v204 = extractelement <8 x double> %v203, i32 0
  %v205 = fadd <8 x double> %v191, %v193
  %v206 = fadd <8 x double> %v192, %v194
  %v207 = fadd <8 x double> %v205, %v206
  %v208 = shufflevector <8 x double> %v207, <8 x double> poison, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v209 = fadd <8 x double> %v207, %v208
  %v210 = shufflevector <8 x double> %v209, <8 x double> poison, <8 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5>
  %v211 = fadd <8 x double> %v209, %v210
  %v212 = shufflevector <8 x double> %v211, <8 x double> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %v213 = fadd <8 x double> %v211, %v212
  %v214 = extractelement <8 x double> %v213, i32 0
  %v215 = mul i64 %v28, 8
  %v216 = getelementptr i8, ptr %v20, i64 %v215
  %v217 = fadd double %v204, %v214
  store double %v217, ptr %v216, align 1
  %v218 = add nsw i64 %v28, 1
  store i64 %v218, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v219 = load i64, ptr %v0
  ret i64 %v219
b220:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
